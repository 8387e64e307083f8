package yamltree

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/bansha/bansha/sim"
)

const byteOrderMark = "\uFEFF"

// encodingOf tells how an editor saved the data. The encoding treats a byte order mark and line ends as ordinary
// characters, so that decoding and encoding again gives the same bytes.
func encodingOf(data []byte) encoding.Encoding {
	var zeros [2]int // at even and odd offsets: in UTF-16, every ASCII character has one
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	const few = 4 // a stray zero is damage, not an encoding
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), zeros[0] > max(few, zeros[1]):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case zeros[1] > few:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte(byteOrderMark)), utf8.Valid(data):
		return unicode.UTF8
	}
	return simplifiedchinese.GB18030 // which contains GBK
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// UTF8 returns a text file's contents in UTF-8.
func UTF8(data []byte) ([]byte, error) {
	if encodingOf(data) == unicode.UTF8 && utf8.Valid(data) {
		return bytes.TrimPrefix(data, []byte(byteOrderMark)), nil // without a copy: a result may be large
	}
	text, damage := decode(data)
	if damage != nil {
		return nil, damage.Cause
	}
	return []byte(text), nil
}

// decode returns the data as text, with no byte order mark and with "\n" ending each line.
func decode(data []byte) (string, *Mistake) {
	saved := encodingOf(data)
	decoded, _ := saved.NewDecoder().Bytes(data) // these decoders never fail: they write U+FFFD
	text := lineEnds.Replace(strings.TrimPrefix(string(decoded), byteOrderMark))
	damage := "\x00\uFFFD"
	if again, _ := saved.NewEncoder().Bytes(decoded); bytes.Equal(again, data) {
		damage = "\x00" // any U+FFFD is the author's own
	}
	if i := strings.IndexAny(text, damage); i >= 0 {
		return "", &Mistake{lineAt(text, i), sim.T(
			"this is not text in UTF-8, UTF-16 or GBK; save the file as plain text in UTF-8",
			"这不是 UTF-8、UTF-16 或 GBK 编码的文本；请把文件另存为 UTF-8 纯文本")}
	}
	return text, nil
}

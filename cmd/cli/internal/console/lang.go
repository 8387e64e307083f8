package console

import (
	"cmp"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/bansha/bansha/sim"
)

var languages = []sim.Term{
	sim.English: sim.NewTerm("en", "English", "英文"),
	sim.Chinese: sim.NewTerm("zh", "Chinese", "中文"),
}

// parseLang reads a language, alone or as the start of a locale such as "zh_CN.UTF-8" or "zh-Hans".
func parseLang(typed string) (sim.Lang, error) {
	if end := strings.IndexAny(typed, "_-.@"); end > 0 {
		typed = typed[:end]
	}
	if strings.EqualFold(typed, "cn") { // the country, which many take for the language
		return sim.Chinese, nil
	}
	i, err := sim.Lookup(typed, sim.T("language", "语言"), languages)
	return sim.Lang(i), err
}

// systemLang follows gettext: LANGUAGE lists languages by preference, and counts unless the locale is C.
func systemLang() sim.Lang {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLocale())
	if locale == "C" || locale == "POSIX" {
		return sim.English
	}
	for _, preferred := range append(strings.Split(os.Getenv("LANGUAGE"), ":"), locale) {
		if lang, err := parseLang(preferred); err == nil {
			return lang
		}
	}
	return sim.English
}

// ChooseLang finds the language before the flags are parsed, since their help and their errors are in it.
func ChooseLang(args []string) sim.Lang {
	lang := systemLang()
	for i, arg := range args {
		if arg == "--" {
			break
		}
		typed, ok := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			typed, ok = args[i+1], true
		}
		if chosen, err := parseLang(typed); ok && err == nil {
			lang = chosen
		}
	}
	return lang
}

// LangOption is the value of --lang. It only checks what was typed, since [ChooseLang] has read it already.
var LangOption pflag.Value = option{"en|zh", func(typed string) error { _, err := parseLang(typed); return err }}

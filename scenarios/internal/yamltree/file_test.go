package yamltree

import (
	"reflect"
	"testing"
)

func TestFreeTextIsChosenByItsWholePath(t *testing.T) {
	titles := func(keys []string) bool { return len(keys) == 3 && keys[0] == "cast" && keys[2] == "title" }
	want := map[string]any{"title": "A1", "cast": map[string]any{
		"猎人":    map[string]any{"title": "Ａ１", "kind": "A1"},
		"title": map[string]any{"title": "Ｂ２"},
	}}
	for _, typed := range []string{
		"cast：\n  猎人：\n    title：Ａ１\n    kind：Ａ１\n  title：\n    title：Ｂ２\ntitle：Ａ１\n",
		"cast：\n  猎人：{kind：Ａ１，title：Ａ１}\n  title：{title：Ｂ２}\ntitle：Ａ１\n",
		"{cast：{猎人：{title：Ａ１, kind：Ａ１}，title：{title：Ｂ２}}，title：Ａ１}",
	} {
		file, mistake := Parse([]byte(typed), titles)
		if mistake != nil {
			t.Fatalf("%q: %v", typed, mistake)
		}
		var got map[string]any
		if err := file.Root.Decode(&got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q reads as %v, %v", typed, got, err)
		}
	}
}

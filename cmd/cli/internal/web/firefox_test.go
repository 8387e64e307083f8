//go:build browser

package web_test

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// A firefox is driven over Marionette, its own protocol: JSON, with the length before each message.
type firefox struct {
	*testing.T
	conn   net.Conn
	reader *bufio.Reader
}

// Port 0 has Firefox choose one. The proxy is there to be refused, so that it asks nothing of any other host.
const firefoxSettings = `user_pref("marionette.port", 0);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.socks", "127.0.0.1");
user_pref("network.proxy.socks_port", %s);
user_pref("network.proxy.socks_remote_dns", true);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
`

// openFirefox starts firefox-esr, or the browser that FIREFOX names.
func openFirefox(t *testing.T, p program) firefox {
	profile := t.TempDir()
	os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxSettings, p.port()), 0o666)
	browser := exec.Command(cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"), "--headless", "--marionette", "--no-remote", "--profile", profile)
	browser.Env = append(os.Environ(), "HOME="+profile)
	if err := browser.Start(); err != nil {
		t.Fatal(err)
	}
	f := firefox{T: t}
	if !eventually(func() bool {
		if port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); len(port) > 0 {
			f.conn, _ = net.Dial("tcp", "127.0.0.1:"+string(port))
		}
		return f.conn != nil
	}) {
		browser.Process.Kill()
		t.Fatal("Firefox does not answer")
	}
	f.reader = bufio.NewReader(f.conn)
	f.receive() // its greeting
	f.call("WebDriver:NewSession", nil)
	t.Cleanup(func() { f.call("Marionette:Quit", nil); browser.Wait() })
	f.call("WebDriver:Navigate", map[string]any{"url": p.address})
	return f
}

func (f firefox) receive() []byte {
	var size int
	if _, err := fmt.Fscanf(f.reader, "%d:", &size); err != nil {
		f.Fatal(err)
	}
	message := make([]byte, size)
	io.ReadFull(f.reader, message)
	return message
}

func (f firefox) call(command string, parameters map[string]any) (value string) {
	f.Helper()
	if parameters == nil {
		parameters = map[string]any{}
	}
	message, _ := json.Marshal([]any{0, 1, command, parameters})
	fmt.Fprintf(f.conn, "%d:%s", len(message), message)
	var reply [4]json.RawMessage // its kind, its number, an error and a result
	if err := json.Unmarshal(f.receive(), &reply); err != nil || string(reply[2]) != "null" {
		f.Fatalf("%s: %v %s", command, err, reply[2])
	}
	var result struct{ Value json.RawMessage }
	json.Unmarshal(reply[3], &result)
	return string(result.Value)
}

func (f firefox) eval(expression string) string {
	f.Helper()
	return f.call("WebDriver:ExecuteScript", map[string]any{"script": "const $ = s => document.querySelector(s); return " + expression})
}

func (f firefox) until(condition string) {
	f.Helper()
	if !eventually(func() bool { return f.eval("Boolean("+condition+")") == "true" }) {
		f.Fatalf("waited in vain for %s, on this page:\n%s", condition, f.eval("document.body.innerText"))
	}
}

func TestFirefoxEditsReloadsAndNoticesOnlyARealQuit(t *testing.T) {
	t.Parallel()
	p := start(t, "--games 1e11 --workers 1")
	f := openFirefox(t, p)
	f.until("$('[data-builtin=star]')")
	f.eval("$('[data-builtin=star]').click()")
	f.until("$('.played.rough')")
	f.eval(fmt.Sprintf("$(%q).click()", more("players")))
	f.until(fmt.Sprintf("$(%q).value === '10' && $('#verdict[data-phase=shown]')", named("roles.townie")))

	// A reload cuts off the verdict. Whatever the old page then shows is noted for the new one.
	f.eval("new MutationObserver(() => sessionStorage.alarmed = 1).observe($('#gone'), {attributes: true})")
	f.call("WebDriver:Refresh", nil)
	f.until("$('.played.rough')")
	if shown := f.eval("[sessionStorage.alarmed, $('#notice').hidden, $('[name=players]').value]"); shown != `[null,true,"14"]` {
		t.Errorf("after a reload: %s", shown)
	}
	f.eval("$('[data-task=post]').click()")
	f.until("$('#task').open && $('#posts pre')")
	p.quit()
	f.until("$('#gone').open")
}

package cli

import (
	"net/netip"
	"strings"
	"testing"

	"rsc.io/qr"

	"github.com/igroteka/igroteka/internal/fault"
)

func TestHomeAddress(t *testing.T) {
	for all, want := range map[string]string{
		"127.0.0.1 172.17.0.1 fe80::1 192.168.1.5": "192.168.1.5",
		"127.0.0.1 169.254.3.3 172.20.10.2":        "172.20.10.2",
		"127.0.0.1 ::1":                            "invalid IP",
	} {
		var addresses []netip.Addr
		for address := range strings.FieldsSeq(all) {
			addresses = append(addresses, netip.MustParseAddr(address))
		}
		if got := homeAddress(addresses).String(); got != want {
			t.Errorf("of %s: got %s, want %s", all, got, want)
		}
	}
}

func TestTerminalQRShowsEveryModule(t *testing.T) {
	const link = "http://192.168.1.5:8080"
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		t.Fatal(err)
	}
	uncoloured := strings.NewReplacer("\x1b[30;107m", "", "\x1b[0m", "").Replace(terminalQR(link, true))
	for drawing, inkIsBlack := range map[string]bool{uncoloured: true, terminalQR(link, false): false} {
		if rest := strings.Trim(drawing, " ▀▄█\n"); rest != "" {
			t.Fatalf("the drawing holds more than blocks: %q", rest)
		}
		rows := strings.Split(drawing, "\n")
		for y := range code.Size {
			for x := range code.Size {
				block := []rune(rows[1+y/2])[2+x]
				if inked := block == '█' || block == []rune("▀▄")[y%2]; (inked == inkIsBlack) != code.Black(x, y) {
					t.Fatalf("the module at %d,%d is wrong in\n%s", x, y, drawing)
				}
			}
		}
	}
}

func TestListenPassesOverATakenPort(t *testing.T) {
	taken, err := listen([]string{"127.0.0.1:0"}, false)
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	if _, err := listen([]string{taken.Addr().String()}, false); fault.Code(err) != "serve.listen" {
		t.Errorf("with no other address: %v", err)
	}
	spare, err := listen([]string{taken.Addr().String(), "127.0.0.1:0"}, false)
	if err != nil {
		t.Fatal(err)
	}
	spare.Close()
}

func TestOnlyOpenTakesASparePort(t *testing.T) {
	for _, c := range []struct {
		flags serveFlags
		last  string
	}{
		{serveFlags{}, "127.0.0.1:8080"},
		{serveFlags{open: true}, "127.0.0.1:8089"},
		{serveFlags{open: true, addrGiven: true}, "127.0.0.1:8080"},
		{serveFlags{open: true, publicURL: "https://example.org"}, "127.0.0.1:8080"},
	} {
		c.flags.addr = defaultAddr
		if all := c.flags.addresses(); all[0] != defaultAddr || all[len(all)-1] != c.last {
			t.Errorf("%+v may listen on %v", c.flags, all)
		}
	}
}

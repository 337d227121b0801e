package cli

import (
	"net/netip"
	"strings"
	"testing"

	"rsc.io/qr"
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
	rows := strings.Split(strings.NewReplacer("\x1b[30;107m", "", "\x1b[0m", "").Replace(terminalQR(link)), "\n")
	for y := range code.Size {
		for x := range code.Size {
			block := []rune(rows[1+y/2])[2+x]
			if black := block == '█' || block == []rune("▀▄")[y%2]; black != code.Black(x, y) {
				t.Fatalf("the module at %d,%d is wrong", x, y)
			}
		}
	}
}

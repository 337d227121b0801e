package cli

import (
	"cmp"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"rsc.io/qr"

	"github.com/igroteka/igroteka/internal/fault"
)

// listen opens the first of the addresses that is free. For the
// home network, a loopback host gives way to all of the machine's addresses.
func listen(addresses []string, lan bool) (net.Listener, error) {
	var first error
	for _, addr := range addresses {
		host, port, _ := net.SplitHostPort(addr)
		if lan && (host == "localhost" || net.ParseIP(host).IsLoopback()) {
			addr = ":" + port
		}
		listener, err := net.Listen("tcp", addr)
		if err == nil {
			return listener, nil
		}
		first = cmp.Or(first, err)
	}
	return nil, fault.New("serve.listen", "%v; choose another address with --addr, such as 127.0.0.1:8081", first)
}

// hostsOf returns a listener's HOST:PORT on this machine, and on the home network if it is open to one.
func hostsOf(addr *net.TCPAddr) (local, lan string) {
	switch {
	case addr.IP.IsLoopback():
		return addr.String(), ""
	case !addr.IP.IsUnspecified():
		return addr.String(), addr.String()
	}
	port := strconv.Itoa(addr.Port)
	if ip := homeAddress(machineAddresses()); ip.IsValid() {
		lan = net.JoinHostPort(ip.String(), port)
	}
	return net.JoinHostPort("127.0.0.1", port), lan
}

// machineAddresses leaves out links that are down, and tunnels.
func machineAddresses() []netip.Addr {
	var all []netip.Addr
	links, _ := net.Interfaces()
	for _, link := range links {
		if link.Flags&net.FlagRunning == 0 || link.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		addrs, _ := link.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				all = append(all, prefix.Addr())
			}
		}
	}
	return all
}

// homeAddress picks the address likeliest to be on the home's Wi-Fi. Containers tend to take 172.16.0.0/12.
func homeAddress(all []netip.Addr) netip.Addr {
	for _, network := range []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0"} {
		for _, addr := range all {
			if addr.IsGlobalUnicast() && netip.MustParsePrefix(network).Contains(addr) {
				return addr
			}
		}
	}
	return netip.Addr{}
}

// terminalQR draws a QR code two rows to a line. With colours it is black on white whatever
// the terminal's own are. Without, it counts on light letters on a dark ground.
func terminalQR(text string, colours bool) string {
	const margin = 2
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return ""
	}
	blocks := map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
	inked := func(x, y int) bool { return code.Black(x, y) == colours }
	var paint, reset string
	if colours {
		paint, reset = "\x1b[30;107m", "\x1b[0m"
	}
	var b strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		b.WriteString(paint)
		for x := -margin; x < code.Size+margin; x++ {
			b.WriteString(blocks[[2]bool{inked(x, y), inked(x, y+1)}])
		}
		b.WriteString(reset + "\n")
	}
	return b.String()
}

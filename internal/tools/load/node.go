package main

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
)

// node is a server's process. It runs as behind a reverse proxy, whose connections the requests share.
type node struct {
	*exec.Cmd
	address string
	web     *http.Client
}

func startNode(o options) (*node, error) {
	n := &node{
		Cmd: exec.Command(o.binary, "serve", "--addr", "127.0.0.1:0", "--db", o.db, "--rate-limit", "0", "--bot-pause", "0",
			"--public-url", "https://games.example"),
		web: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}},
	}
	n.Stderr = os.Stderr
	out, err := n.StdoutPipe()
	if err == nil {
		err = n.Start()
	}
	if err != nil {
		return nil, err
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if n.address = strings.TrimSpace(line); err != nil {
		return nil, fmt.Errorf("the server did not start: %w", n.Wait())
	}
	return n, nil
}

func (n *node) stop() {
	n.web.CloseIdleConnections()
	_ = n.Process.Kill() // it may have died, which its clients have reported
	_ = n.Wait()
}

package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"strings"
)

// node is a server's process.
type node struct {
	*exec.Cmd
	address string
	web     *http.Client
}

func startNode(o options) (*node, error) {
	jar, _ := cookiejar.New(nil)
	n := &node{
		Cmd: exec.Command(o.binary, "serve", "--addr", "127.0.0.1:0", "--db", o.db, "--rate-limit", "0", "--bot-pause", "0"),
		web: &http.Client{Jar: jar, Transport: &http.Transport{MaxIdleConnsPerHost: 64}},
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

// call makes a request such as "POST /tables", and decodes the answer unless into is nil.
func (n *node) call(ctx context.Context, route string, body, into any) error {
	var content []byte
	if body != nil {
		content, _ = json.Marshal(body)
	}
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(ctx, method, n.address+"/api/v1"+path, bytes.NewReader(content))
	if err != nil {
		return err
	}
	response, err := n.web.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch content, err = io.ReadAll(response.Body); {
	case response.StatusCode >= http.StatusBadRequest:
		return fmt.Errorf("%s: %s", route, content)
	case err != nil || into == nil:
		return err
	default:
		return json.Unmarshal(content, into)
	}
}

type object = map[string]any

type ticket struct{ ID, Token string }

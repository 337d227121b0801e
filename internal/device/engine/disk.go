//go:build js

package main

import (
	"fmt"
	"strings"
	"syscall/js"

	"github.com/igroteka/igroteka/internal/device"
)

// disk is the worker's Disk. Entries cross as one string, since each crossing is dear: keys and texts by turns, with
// a line break between. No key has one, and JSON escapes those in a text.
type disk struct{ js.Value }

func (d disk) Read() (device.Entries, error) {
	joined, err := await(d.Call("read"))
	if err != nil {
		return nil, err
	}
	lines := strings.Split(joined.String(), "\n")
	entries := make(device.Entries, len(lines)/2)
	for i := 0; i+1 < len(lines); i += 2 {
		entries[lines[i]] = lines[i+1]
	}
	return entries, nil
}

func (d disk) Write(changes device.Entries) error { return d.put("write", changes) }

func (d disk) Replace(all device.Entries) error { return d.put("replace", all) }

func (d disk) put(method string, entries device.Entries) error {
	lines := make([]string, 0, 2*len(entries))
	for key, text := range entries {
		if strings.Contains(key, "\n") || strings.Contains(text, "\n") {
			return fmt.Errorf("the entry %q has a line break", key)
		}
		lines = append(lines, key, text)
	}
	_, err := await(d.Call(method, strings.Join(lines, "\n")))
	return err
}

// await waits for one of the disk's promises.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		cause := js.Global().Call("String", args[0]).String()
		if err = device.ErrRefused; strings.HasPrefix(cause, "QuotaExceededError") {
			err = device.ErrFull
		}
		err = fmt.Errorf("%w: %s", err, cause)
		close(settled)
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}

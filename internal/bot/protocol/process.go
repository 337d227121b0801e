package protocol

import (
	"os"
	"sync"
)

// process is a shell command with all that it starts.
type process struct {
	// These are our ends of its pipes. The pipes of os/exec will not do: waiting
	// for the process closes them, perhaps before its last words are read.
	stdin, stdout, stderr *os.File
	// kill stops the whole family. It may be called at any time, and again.
	kill func()
	// exited is closed when the command has ended and its family is stopped.
	exited chan struct{}
	state  *os.ProcessState
}

func startProcess(line string) (p *process, err error) {
	var readers, writers [3]*os.File
	defer func() {
		closeAll(readers[0], writers[1], writers[2])
		if err != nil {
			closeAll(writers[0], readers[1], readers[2])
		}
	}()
	for i := range readers {
		if readers[i], writers[i], err = os.Pipe(); err != nil {
			return nil, err
		}
	}
	cmd := shell(line)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = readers[0], writers[1], writers[2]
	kill, err := startFamily(cmd)
	if err != nil {
		return nil, err
	}
	p = &process{stdin: writers[0], stdout: readers[1], stderr: readers[2], kill: sync.OnceFunc(kill), exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // the state tells how it ended
		p.kill()
		p.state = cmd.ProcessState
		close(p.exited)
	}()
	return p, nil
}

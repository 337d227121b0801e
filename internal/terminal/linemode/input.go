package linemode

import (
	"bufio"
	"bytes"
	"errors"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/textfile"
)

// maxLine is the longest line that is read as a command, in bytes.
const maxLine = 1000

// typed is a line of the input, which may be blank.
type typed struct {
	line string
	// refusal is why the line cannot be read, and end why no more will come.
	refusal, end error
}

// typing returns the next line when it comes, so that a table can be heard
// meanwhile. Until [Console.take] is given that line, no other is read.
func (c *Console) typing() <-chan typed {
	if c.reading == nil {
		reading := make(chan typed, 1)
		go func() { reading <- c.scan() }()
		c.reading = reading
	}
	return c.reading
}

// scan refuses a line that is too long as soon as the limit is passed, and then skips the rest of it.
func (c *Console) scan() typed {
	raw, err := c.in.ReadSlice('\n')
	skipped := c.overlong
	switch c.overlong = errors.Is(err, bufio.ErrBufferFull); {
	case c.overlong && skipped:
		return typed{}
	case c.overlong:
		return typed{refusal: fault.New("plain.long-line", "the line is longer than %d bytes", maxLine)}
	case skipped:
		return typed{end: err}
	}
	line, notText := textfile.Read(bytes.NewReader(raw))
	return typed{line: strings.TrimSpace(line), refusal: notText, end: err}
}

// take returns the text of a line, which is "" if it has none, or else the end of the input.
func (c *Console) take(t typed) (string, error) {
	if c.reading = nil; t.refusal != nil {
		c.refuse(t.refusal)
	}
	if t.line != "" {
		return t.line, nil
	}
	return "", t.end
}

// readLine returns the next line that has any text.
func (c *Console) readLine() (line string, err error) {
	for line == "" && err == nil {
		line, err = c.take(<-c.typing())
	}
	return line, err
}

// confirm asks a question, to which anything but yes is no.
func (c *Console) confirm(question string) (bool, error) {
	c.say(question + " " + c.lang.T("plain.yes-no"))
	line, err := c.readLine()
	command, _ := parseCommand(line)
	return command.Verb == sayYes, err
}

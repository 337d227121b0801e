// Package textfile turns files as people save them into plain UTF-8 lines.
package textfile

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/igroteka/igroteka/internal/fault"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 4 << 20

var plain = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n",
	"\u00a0", " ", "\u2007", " ", "\u2009", " ", "\u202f", " ",
	"\ufeff", "", "\u200b", "",
)

// Read is [ReadBytes] and then [Decode].
func Read(r io.Reader) (string, error) {
	data, err := ReadBytes(r)
	if err != nil {
		return "", err
	}
	return Decode(data)
}

// ReadBytes stops reading as soon as the input is larger than [MaxBytes].
func ReadBytes(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err == nil && len(data) > MaxBytes {
		return nil, fault.New("text.too-large", "the file is larger than %d MB", MaxBytes>>20)
	}
	return data, err
}

// Decode decodes UTF-8, UTF-16 or Windows-1251 and evens out line ends and spaces.
func Decode(data []byte) (text string, err error) {
	if enc := detect(data); enc != nil {
		if data, err = enc.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	// DOS editors end a file with Ctrl-Z.
	s := plain.Replace(string(bytes.TrimRight(data, "\x1a")))
	if before, _, found := strings.Cut(s, "\x00"); found {
		line := 1 + strings.Count(before, "\n")
		return "", fault.New("text.binary", "this is not a text file; save it as plain text").At(line)
	}
	return norm.NFC.String(s), nil
}

// detect returns the encoding of data, or nil for UTF-8.
func detect(data []byte) encoding.Encoding {
	// Drawings and records are mostly ASCII, so in UTF-16 every other byte is zero.
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zeros[1] > len(data)/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] > len(data)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data):
		return nil
	default:
		return charmap.Windows1251
	}
}

// Fold lower-cases s and leaves one space between its words.
func Fold(s string) string {
	return strings.Join(strings.Fields(strings.ToLower(s)), " ")
}

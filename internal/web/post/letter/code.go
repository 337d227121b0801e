package letter

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"regexp"
	"strings"
)

const (
	version = "v1"
	// A head is the body's length and a check of that length, so that a cut link is told from an altered one.
	headSize = 3
	sumSize  = crc32.Size
	// headChars is how many characters hold a whole head.
	headChars = 5
)

// Messengers take "_" and "-" for markup or for the end of a link, and keyboards change the case.
var alphabet = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

var (
	escapedHash = regexp.MustCompile(`%(25)*23`)
	// noise is what wrapping, quoting and escaping put into a link.
	noise = regexp.MustCompile(`%[0-9a-f]{2}|&#?\w+;|[^a-z0-9#]`)
	// A code's end is known by its length, so it may run on into the words after it.
	codes = regexp.MustCompile(`(?:^|#)(v\d)([a-z0-9]*)`)
)

// Code returns what stands after the # of the letter's link: lower-case letters and digits.
func (l Letter) Code() (string, error) {
	body, err := l.pack()
	if err != nil {
		return "", err
	}
	return seal(body), nil
}

func seal(body []byte) string {
	frame := append(head(len(body)), body...)
	return version + alphabet.EncodeToString(binary.BigEndian.AppendUint32(frame, crc32.ChecksumIEEE(frame)))
}

func head(bodySize int) []byte {
	size := binary.BigEndian.AppendUint16(nil, uint16(bodySize))
	return append(size, byte(crc32.ChecksumIEEE(size)))
}

// Read finds the letter in a code, a link to any host, or a whole message.
// Of several it takes the longest, because an answer holds the letter that it quotes.
func Read(text string) (Letter, error) {
	if len(text) > MaxText {
		return Letter{}, errLongText
	}
	text = noise.ReplaceAllString(escapedHash.ReplaceAllString(strings.ToLower(text), "#"), "")
	var longest string
	size, refusal := -1, error(ErrMissing)
	for _, found := range codes.FindAllStringSubmatch(text, -1) {
		switch stated, err := statedSize(found[1], found[2]); {
		case err != nil:
			refusal = err
		case stated > size:
			longest, size = found[2], stated
		}
	}
	if size < 0 {
		return Letter{}, refusal
	}
	body, err := unseal(longest, size)
	if err != nil {
		return Letter{}, err
	}
	return unpack(body)
}

// statedSize reads the length of the body from a code's first characters.
func statedSize(format, chars string) (int, error) {
	switch {
	case format > version:
		return 0, ErrNewer
	case format < version:
		return 0, ErrAltered
	case len(chars) < headChars:
		return 0, ErrCut
	}
	first, err := alphabet.DecodeString(chars[:headChars])
	if err != nil {
		return 0, ErrAltered
	}
	size := int(binary.BigEndian.Uint16(first))
	if size > maxBody || string(first) != string(head(size)) {
		return 0, ErrAltered
	}
	return size, nil
}

func unseal(chars string, size int) ([]byte, error) {
	length := alphabet.EncodedLen(headSize + size + sumSize)
	if len(chars) < length {
		return nil, ErrCut
	}
	frame, err := alphabet.DecodeString(chars[:length])
	if err != nil {
		return nil, ErrAltered
	}
	// Sealing it again checks the sum, and also the spare bits of the last character.
	body := frame[headSize : headSize+size]
	if seal(body) != version+chars[:length] {
		return nil, ErrAltered
	}
	return body, nil
}

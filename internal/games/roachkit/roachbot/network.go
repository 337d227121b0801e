package roachbot

import (
	"bytes"
	_ "embed" // the trained weights
	"encoding/binary"
	"fmt"
	"sync"
)

//go:generate go run ./train -o weights.bin
//go:generate go run ./train -curves -o curves.json

//go:embed weights.bin
var weightsFile []byte

// trained is the network that strong plays with.
var trained = sync.OnceValue(func() *network {
	n, err := decodeNetwork(weightsFile)
	if err != nil {
		panic("roachbot: the embedded weights are broken: " + err.Error())
	}
	return n
})

const (
	hidden = 64
	// unit is the fixed-point 1 of a weight.
	unit = 1 << 22
	// storedUnit is the coarser 1 of a weight in a file.
	storedUnit = 1 << 11

	weightsMagic = "igroteka roach weights 1\n"
)

// row is an input's weights, two to a word: a word is low + high<<32, so one
// addition serves two units.
type row [hidden / 2]int64

func pack(low, high int32) int64 { return int64(low) + int64(high)<<32 }

func unpack(word int64) (low, high int32) { return int32(word), int32((word + 1<<31) >> 32) }

// network estimates the tenants' chance from a position's facts, through one
// layer of rectified units and an output for each side to roll. Its weights
// are integers, so that games and training repeat on every processor.
type network struct {
	rows [inputs]row
	out  [2][hidden]int32
}

// sum adds up the rows of the facts, eight words at a time so that the sums stay in registers.
func (n *network) sum(facts []uint16, sums *row) {
	for i := 0; i < len(sums); i += 8 {
		var s0, s1, s2, s3, s4, s5, s6, s7 int64
		for _, f := range facts {
			w := (*[8]int64)(n.rows[f][i:])
			s0, s1, s2, s3 = s0+w[0], s1+w[1], s2+w[2], s3+w[3]
			s4, s5, s6, s7 = s4+w[4], s5+w[5], s6+w[6], s7+w[7]
		}
		*(*[8]int64)(sums[i:]) = [8]int64{s0, s1, s2, s3, s4, s5, s6, s7}
	}
}

// logit returns the log-odds of the tenants' win, and leaves the units' inputs in sums.
func (n *network) logit(facts []uint16, side int, sums *row) float64 {
	n.sum(facts, sums)
	out, total := &n.out[side], int64(0)
	for i, word := range sums {
		low, high := unpack(word)
		total += int64(max(low, 0))*int64(out[2*i]) + int64(max(high, 0))*int64(out[2*i+1])
	}
	return float64(total) / (unit * unit)
}

// sigmoid turns log-odds into a chance. It avoids math.Exp, whose last bit
// depends on the processor. Here and wherever this package adds to a product,
// the product is converted to float64, which forbids a fused multiply-add.
func sigmoid(logit float64) float64 {
	const halvings = 6
	x := float64(-max(-30, min(logit, 30)) / (1 << halvings))
	exp := 1 + x + float64(x*x*(0.5+x/6))
	for range halvings {
		exp = float64(exp * exp)
	}
	return 1 / (1 + exp)
}

// learn moves the estimate for a position toward a target, by one step of
// gradient descent on the cross-entropy.
func (n *network) learn(facts []uint16, side int, target, rate float64) {
	var sums, change row
	step := rate * (target - sigmoid(n.logit(facts, side, &sums)))
	out := &n.out[side]
	adjust := func(j int, input int32) int32 {
		if input <= 0 {
			return 0
		}
		back := int32(step * float64(out[j]))
		out[j] += int32(step * float64(input))
		return back
	}
	for i, word := range sums {
		low, high := unpack(word)
		change[i] = pack(adjust(2*i, low), adjust(2*i+1, high))
	}
	for _, f := range facts {
		r := &n.rows[f]
		for i := range r {
			r[i] += change[i]
		}
	}
}

// storedNetwork is a network in a file, after the magic line.
type storedNetwork struct {
	Rows [inputs][hidden]int16
	Out  [2][hidden]int16
}

func (n *network) encode() ([]byte, error) {
	const scale = unit / storedUnit
	round := func(w int32) int16 { return int16(clamp(int(w+scale/2)&^(scale-1)/scale, -1<<15, 1<<15-1)) }
	stored := new(storedNetwork)
	for f, r := range &n.rows {
		for i, word := range r {
			low, high := unpack(word)
			stored.Rows[f][2*i], stored.Rows[f][2*i+1] = round(low), round(high)
		}
	}
	for side, out := range &n.out {
		for j, w := range out {
			stored.Out[side][j] = round(w)
		}
	}
	return binary.Append([]byte(weightsMagic), binary.LittleEndian, stored)
}

func decodeNetwork(file []byte) (*network, error) {
	const scale = unit / storedUnit
	stored := new(storedNetwork)
	data, ok := bytes.CutPrefix(file, []byte(weightsMagic))
	if !ok || len(data) != binary.Size(stored) {
		return nil, fmt.Errorf("they are not those of a network with %d inputs and %d units", inputs, hidden)
	}
	if _, err := binary.Decode(data, binary.LittleEndian, stored); err != nil {
		return nil, err
	}
	n := new(network)
	for f, r := range &stored.Rows {
		for i := range n.rows[f] {
			n.rows[f][i] = pack(int32(r[2*i])*scale, int32(r[2*i+1])*scale)
		}
	}
	for side, out := range &stored.Out {
		for j, w := range out {
			n.out[side][j] = int32(w) * scale
		}
	}
	return n, nil
}

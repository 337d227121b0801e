package duelbot

import (
	_ "embed"
	"encoding/binary"
	"math"
	"sync"
)

// The widths of the hidden layers.
const (
	wide   = 48
	narrow = 24
)

// The things that may lie behind a door.
const (
	aWall = iota
	aDeadEnd
	theWay
	outcomes
)

// odds are the chances of the outcomes, and add up to 1.
type odds [outcomes]float32

// network is a small perceptron that gives the odds of a door from its clues.
type network struct {
	First      [inputs][wide]float32
	Second     [narrow][wide]float32
	SecondBias [narrow]float32
	Last       [outcomes][narrow]float32
	LastBias   [outcomes]float32
}

// layers are the values of the hidden layers, which training needs.
type layers struct {
	first  [wide]float32
	second [narrow]float32
}

//go:generate go test -run ^TestTrain$ -train -v -timeout 30m
//go:embed network.bin
var weights []byte

var trained = sync.OnceValue(func() *network {
	n := new(network)
	if _, err := binary.Decode(weights, binary.LittleEndian, n); err != nil {
		panic("duelbot: network.bin does not fit the network: " + err.Error())
	}
	return n
})

func (n *network) judge(c *clues, l *layers) (o odds) {
	l.first = [wide]float32{}
	for i, v := range &c.measures {
		if v != 0 {
			addScaled(&l.first, &n.First[i], v)
		}
	}
	for _, i := range c.signs[:c.count] {
		addScaled(&l.first, &n.First[i], 1)
	}
	for i, v := range &l.first {
		l.first[i] = max(v, 0)
	}
	for i := range l.second {
		l.second[i] = max(n.SecondBias[i]+dot(n.Second[i][:], l.first[:]), 0)
	}
	var total float32
	for i := range o {
		logit := n.LastBias[i] + dot(n.Last[i][:], l.second[:])
		o[i] = float32(math.Exp(float64(min(max(logit, -30), 30))))
		total += o[i]
	}
	for i := range o {
		o[i] /= total
	}
	return o
}

// addScaled is unrolled by hand because nearly all the time goes here.
func addScaled(sum, v *[wide]float32, scale float32) {
	for i := 0; i <= wide-4; i += 4 {
		sum[i] += scale * v[i]
		sum[i+1] += scale * v[i+1]
		sum[i+2] += scale * v[i+2]
		sum[i+3] += scale * v[i+3]
	}
}

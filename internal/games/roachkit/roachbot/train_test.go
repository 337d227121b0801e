package roachbot

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"testing"
)

// The full training takes minutes. If this short one changes, so has that.
func TestTrainingRepeats(t *testing.T) {
	short := slices.Clone(courses)
	for i := range short {
		short[i].games, short[i].flats = batchGames, 5
	}
	weights, err := train(t.Context(), short, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	const want = "050840b44b7d3e7fb07461784f7d72e737d829d1c2107a8c67b5e8be062e53b2"
	if got := fmt.Sprintf("%x", sha256.Sum256(weights)); got != want {
		t.Errorf("the weights' hash is %s, want %s; if the change is meant, run go generate and measure the bot again", got, want)
	}
}

func TestWeightsRoundTrip(t *testing.T) {
	if again, err := trained().encode(); err != nil || !bytes.Equal(again, weightsFile) {
		t.Errorf("the weights change on being read and written (%v)", err)
	}
	if _, err := decodeNetwork(weightsFile[:len(weightsFile)-1]); err == nil {
		t.Error("weights that are cut short are accepted")
	}
}

func TestPackedWordsAddLaneByLane(t *testing.T) {
	values := []int32{0, 1, -1, 1 << 29, -1 << 29}
	for _, a := range values {
		for _, b := range values {
			if low, high := unpack(pack(a, b) + pack(b, -a)); low != a+b || high != b-a {
				t.Errorf("(%d, %d) + (%d, %d) = (%d, %d)", a, b, b, -a, low, high)
			}
		}
	}
}

func TestSigmoid(t *testing.T) {
	for logit := -40.0; logit <= 40; logit += 0.25 {
		if got, want := sigmoid(logit), 1/(1+math.Exp(-logit)); math.Abs(got-want) > 1e-5 {
			t.Errorf("sigmoid(%v) = %v, want %v", logit, got, want)
		}
	}
}

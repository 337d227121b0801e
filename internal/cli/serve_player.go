package cli

import "github.com/igroteka/igroteka/internal/player"

func init() { features = append(features, player.Mount) }

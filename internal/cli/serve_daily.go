package cli

import "github.com/igroteka/igroteka/internal/daily"

func init() { features = append(features, daily.Mount) }

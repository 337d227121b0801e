package cli

import "github.com/igroteka/igroteka/internal/guide"

func init() { features = append(features, guide.Mount) }

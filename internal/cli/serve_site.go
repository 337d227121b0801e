package cli

import "github.com/igroteka/igroteka/internal/site"

func init() { features = append(features, site.Mount) }

package cli

import "github.com/igroteka/igroteka/internal/reviewpage"

func init() { features = append(features, reviewpage.Mount) }

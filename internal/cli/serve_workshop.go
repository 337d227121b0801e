package cli

import "github.com/igroteka/igroteka/internal/workshop"

func init() { features = append(features, workshop.Mount) }

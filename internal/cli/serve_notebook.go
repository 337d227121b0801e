package cli

import "github.com/igroteka/igroteka/internal/notebook"

func init() { features = append(features, notebook.Mount) }

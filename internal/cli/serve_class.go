package cli

import "github.com/igroteka/igroteka/internal/classroom"

func init() { features = append(features, classroom.Mount) }

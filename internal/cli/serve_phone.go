package cli

import "github.com/igroteka/igroteka/internal/phone"

func init() { features = append(features, phone.Mount) }

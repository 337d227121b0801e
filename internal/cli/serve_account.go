package cli

import "github.com/igroteka/igroteka/internal/account"

func init() { features = append(features, account.Mount) }

package cli

import (
	"github.com/igroteka/igroteka/internal/guide"
	"github.com/igroteka/igroteka/internal/surprise"
)

func init() { features = append(features, guide.Mount, surprise.Mount) }

// Igroteka-site writes the offline app as static files. Run it inside the repository:
//
//	go run ./cmd/igroteka-site --out DIR
package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/signal"

	"github.com/spf13/pflag"

	"github.com/igroteka/igroteka/internal/device/sitegen"
	"github.com/igroteka/igroteka/internal/web/site"
)

func main() {
	out := pflag.String("out", "", "the `folder` to write: a new or empty one, or one with an earlier build")
	program := pflag.String("program-url", "", "the `address` that the app names to those who need the program itself")
	pflag.Parse()
	if err := run(*out, *program); err != nil {
		fmt.Fprintln(os.Stderr, "igroteka-site:", err)
		os.Exit(1)
	}
	fmt.Printf("The app is in %s. Put it on any host with HTTPS, or try it with: igroteka serve --app %[1]s\n", *out)
}

func run(out, program string) error {
	if out == "" || pflag.NArg() > 0 {
		return errors.New("name the folder to write, as --out DIR")
	}
	if address, err := url.Parse(program); program != "" && (err != nil || address.Scheme != "https" && address.Scheme != "http") {
		return fmt.Errorf("--program-url must begin with https:// or http://, and %q does not", program)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return sitegen.Write(ctx, out, site.Offline{ProgramURL: program})
}

package sqlstore

// OpenWithPatience lets a test wait less for a database that does not answer.
var OpenWithPatience = open

// Scrub is what the store tries each minute.
func (s *Store) Scrub() error { return s.scrub() }

package table

// Watchers counts the sockets and waiting requests that follow a table on this node.
func (s *Service) Watchers() (n int) {
	for _, t := range s.watched() {
		t.watchMu.Lock()
		n += len(t.watchers)
		t.watchMu.Unlock()
	}
	return n
}

// Thinking counts the bots that are thinking on this node.
func (s *Service) Thinking() int { return int(s.thinking.Load()) }

package table

// OnTurn has f told whenever a change on this node makes a table wait for a person's move: that of
// [Summary.Turn]. It replaces any earlier function. The table is locked meanwhile, so f must not block.
func (s *Service) OnTurn(f func(*Snapshot)) { s.onTurn.Store(&f) }

// tellTurn takes nil for the version before a table's first.
func (s *Service) tellTurn(before, after *Snapshot) {
	f := s.onTurn.Load()
	if f == nil || after.Status != Playing || !after.WaitsFor(after.Turn) {
		return
	}
	if before == nil || before.Status != Playing || !before.WaitsFor(after.Turn) {
		(*f)(after)
	}
}

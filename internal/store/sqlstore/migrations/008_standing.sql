-- A day's results are counted from this index alone.
CREATE INDEX daily_tries_by_result ON daily_tries (day, outcome, moves);

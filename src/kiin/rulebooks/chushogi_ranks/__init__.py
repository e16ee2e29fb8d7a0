"""Dan and kyu in chu shogi. `rebuild` turns what happened into each member's rank and its proof."""

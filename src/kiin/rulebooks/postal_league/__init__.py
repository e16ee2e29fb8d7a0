"""The postal shogi league (メール順位戦), Articles 1 to 18."""

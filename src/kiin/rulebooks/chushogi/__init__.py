"""The rules of play of chu shogi: the federation's, and lishogi's."""

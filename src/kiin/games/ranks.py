"""How dan ranks are written, in every game."""

DAN_NUMERALS = "初二三四五六七八九"

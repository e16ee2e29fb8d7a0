"""Smart Game Format, FF[4], for Go."""

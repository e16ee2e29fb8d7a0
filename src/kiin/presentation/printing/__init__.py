"""Documents to print, as PDF with the font embedded. The PDF library is loaded on first use."""

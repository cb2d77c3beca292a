"""Cards, pieces and mats as a PDF. All but `orders` and `paper` import reportlab, which is slow to load."""

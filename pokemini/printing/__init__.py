"""Cards, pieces and mats as a PDF. Only `orders` may be imported before printing begins; the rest need reportlab."""

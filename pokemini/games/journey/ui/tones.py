"""The colours of Journey's chips and map."""

from pokemini.ui.toolkit.styles import add_tones, ground_tone, text_tone

add_tones(
    {
        "off-land": ground_tone("#181f19", 234),
        "off-rock": ground_tone("#29262b", 236),
        "chip-starter": text_tone("#eaebed"),
        "chip-pink": text_tone("#ffa8d9", "bright_magenta"),
        "chip-green": text_tone("#9be07f", "bright_green"),
        "chip-blue": text_tone("#7fc4ff", "bright_blue"),
        "chip-red": text_tone("#ff7d73", "bright_red"),
        "chip-yellow": text_tone("#ffe066", "bright_yellow"),
        "sea-mark": text_tone("#2f5c96", "blue"),
        "wood-mark": text_tone("#3c7046", "green"),
        "rock-mark": text_tone("#5f5866", "bright_black"),
    }
)

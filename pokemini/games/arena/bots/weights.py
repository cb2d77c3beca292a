"""Written by `make fit`."""

WEIGHTS = {
    "tempo": -0.2023,
    "race": 0.1237,
    "close_race": 0.2528,
    "type_edge": 0.1250,
    "attack_now": 0.6181,
    "usual_attack": -0.2809,
    "usual_reply": 0.1967,
    "foes_better_lead": -0.0449,
    "better_lead": 0.0700,
    "hp": 0.4708,
    "living": 0.7658,
    "fighting_pp": 0.1316,
    "active_hp": -0.0451,
    "items": 4.2594,
    "at_home": 0.0155,
    "speed": 0.1135,
    "conditions": -0.9975,
}

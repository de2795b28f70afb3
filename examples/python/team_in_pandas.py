"""Evolves a team for Zelda, and asks pandas which wants make an agent fight."""

import troupe

config = {"game": "zelda", "level": 0, "features": ["exploration", "kills"], "search": {"budget": 600}}
team = troupe.run(config)
elites = team.to_frame()

print(elites.nlargest(5, "kills")[["id", "kills", "exploration", "wins", "killer", "winner", "confidence"]])
print("Correlation with kills:", elites[team.behaviours].corrwith(elites["kills"]).round(2).to_dict())
print(f"{troupe.verify(team, games=10).stayed} of {len(elites)} elites keep their cell on fresh seeds.")

"""Gymnasium environments. Importing this registers Warkeep/Skirmish-v0 and Warkeep/Melee-v0."""

try:
    import gymnasium
except ImportError as cause:
    raise ImportError("warkeep.envs needs Gymnasium, which the package's extra `gym` installs") from cause

from warkeep.envs._melee import MeleeEnv
from warkeep.envs._skirmish import SkirmishEnv

gymnasium.register("Warkeep/Skirmish-v0", "warkeep.envs:SkirmishEnv")
gymnasium.register("Warkeep/Melee-v0", "warkeep.envs:MeleeEnv")

__all__ = ["MeleeEnv", "SkirmishEnv"]

// run: --map tests/maps/natives
// The match's set-up, players, forces, cheats and computer players.

function test_the_set_up_reads_back takes nothing returns nothing
    call SetTeams(4)
    call SetGamePlacement(MAP_PLACEMENT_TEAMS_TOGETHER)
    call SetResourceDensity(MAP_DENSITY_HEAVY)
    call SetCreatureDensity(MAP_DENSITY_LIGHT)
    call SetDefaultDifficulty(MAP_DIFFICULTY_HARD)
    call SetGameTypeSupported(GAME_TYPE_FFA, true)
    call SetMapFlag(MAP_RANDOM_HERO, true)
    call SetIntegerGameState(GAME_STATE_DISCONNECTED, 5)
    call SetGameSpeed(MAP_SPEED_SLOW)
    call TestReload()
    call TestAssert(GetTeams() == 4 and GetPlayers() == 3 and GetGamePlacement() == MAP_PLACEMENT_TEAMS_TOGETHER, "teams")
    call TestAssert(GetResourceDensity() == MAP_DENSITY_HEAVY and GetCreatureDensity() == MAP_DENSITY_LIGHT, "densities")
    call TestAssert(GetDefaultDifficulty() == MAP_DIFFICULTY_HARD and GetGameSpeed() == MAP_SPEED_SLOW, "difficulty and speed")
    call TestAssert(IsGameTypeSupported(GAME_TYPE_FFA) and not IsGameTypeSupported(GAME_TYPE_BLIZ), "game types")
    call TestAssert(GetGameTypeSelected() == GAME_TYPE_USE_MAP_SETTINGS, "not a melee map")
    call TestAssert(IsMapFlagSet(MAP_RANDOM_HERO) and not IsMapFlagSet(MAP_RANDOM_RACES), "flags")
    call TestAssertInt(GetIntegerGameState(GAME_STATE_DISCONNECTED), 5, "state")
    call TestAssert(VersionSupported(VERSION_REIGN_OF_CHAOS) and not VersionSupported(ConvertVersion(2)), "versions")
    call TestAssert(VersionGet() == VERSION_FROZEN_THRONE and not VersionCompatible(VERSION_REIGN_OF_CHAOS), "edition")
    call TestAssert(GetBJMaxPlayers() == 24 and GetBJMaxPlayerSlots() == 28, "slots")
    call TestAssert(GetPlayerNeutralAggressive() == 24 and GetBJPlayerNeutralVictim() == 25, "the first neutrals")
    call TestAssert(GetBJPlayerNeutralExtra() == 26 and GetPlayerNeutralPassive() == 27, "the last")
endfunction

function test_the_clock_follows_its_scale takes nothing returns nothing
    call SetTimeOfDayScale(0)
    call TestWait(5)
    call TestAssert(GetTimeOfDayScale() == 0 and GetFloatGameState(GAME_STATE_TIME_OF_DAY) == 12, "it stands")
endfunction

function test_start_locations takes nothing returns nothing
    call DefineStartLocation(1, 100, 200)
    call DefineStartLocationLoc(2, Location(300, 400))
    call TestAssert(GetStartLocationX(1) == 100 and GetStartLocationY(1) == 200 and IsAt(GetStartLocationLoc(2), 300, 400), "places")
    call SetStartLocPrioCount(1, 1)
    call SetStartLocPrio(1, 0, 2, MAP_LOC_PRIO_HIGH)
    call SetStartLocPrio(1, 1, 3, MAP_LOC_PRIO_HIGH)
    call TestAssert(GetStartLocPrioSlot(1, 0) == 2 and GetStartLocPrio(1, 0) == MAP_LOC_PRIO_HIGH, "a priority")
    call TestAssertInt(GetStartLocPrioSlot(1, 1), 0, "past the count")
    call SetPlayerStartLocation(Player(1), 2)
    call TestAssertInt(GetPlayerStartLocation(Player(1)), 2, "a player's")
endfunction

function test_a_player_reads_back takes nothing returns nothing
    local player p = Player(1)
    call SetPlayerTeam(p, 3)
    call SetPlayerColor(p, PLAYER_COLOR_PINK)
    call SetPlayerRacePreference(p, RACE_PREF_ORC)
    call SetPlayerRaceSelectable(p, true)
    call SetPlayerRaceSelectable(Player(2), false)
    call SetPlayerTaxRate(p, Player(2), PLAYER_STATE_RESOURCE_GOLD, 150)
    call SetPlayerTechMaxAllowed(p, 'kswd', 2)
    call SetPlayerHandicapXP(p, 0.5)
    call SetPlayerState(p, PLAYER_STATE_OBSERVER, 1)
    call TestAssert(GetPlayerTeam(p) == 3 and GetPlayerColor(p) == PLAYER_COLOR_PINK, "team and colour")
    call TestAssert(IsPlayerRacePrefSet(p, RACE_PREF_ORC) and not IsPlayerRacePrefSet(p, RACE_PREF_HUMAN), "preference")
    call TestAssert(GetPlayerSelectable(p) and not GetPlayerSelectable(Player(2)), "selectable")
    call TestAssertInt(GetPlayerTaxRate(p, Player(2), PLAYER_STATE_RESOURCE_GOLD), 100, "tax")
    call TestAssert(GetPlayerTechMaxAllowed(p, 'kswd') == 2 and GetPlayerHandicapXP(p) == 0.5, "limit and experience")
    call SetPlayerTechResearched(p, 'Rstl', 1)
    call TestAssert(GetPlayerTechResearched(p, 'Rstl', true) and not GetPlayerTechResearched(Player(0), 'Rstl', true), "research")
    call TestAssert(IsPlayerObserver(p) and not IsPlayerObserver(Player(0)), "observer")
    call TestAssert(GetPlayerController(p) == MAP_CONTROL_COMPUTER and GetAIDifficulty(p) == AI_DIFFICULTY_NORMAL, "controller")
    call TestAssert(GetPlayerSlotState(p) == PLAYER_SLOT_STATE_PLAYING and GetPlayerSlotState(Player(9)) == PLAYER_SLOT_STATE_EMPTY, "slots")
    call TestAssert(GetPlayerAlliance(Player(0), Player(2), ALLIANCE_PASSIVE) and not GetPlayerAlliance(Player(2), Player(0), ALLIANCE_PASSIVE), "one way")
endfunction

function test_a_players_units takes nothing returns nothing
    set one = Make(1, 'kswd', 0, 0)
    call Make(1, 'khal', 1000, 0)
    call Make(1, 'kfrm', 2000, 0)
    call SetPlayerHandicap(Player(1), 0.5)
    call TestAssert(GetPlayerHandicap(Player(1)) == 0.5 and BlzGetUnitMaxHP(one) == 200, "handicap")
    call TestAssert(GetPlayerUnitCount(Player(1), true) == 1 and GetPlayerStructureCount(Player(1), true) == 2, "counts")
    call TestAssertInt(BlzGetPlayerTownHallCount(Player(1)), 1, "halls")
    call SetPlayerUnitsOwner(Player(1), 2)
    call TestAssert(GetOwningPlayer(one) == Player(2) and GetPlayerStructureCount(Player(1), true) == 0, "handed over")
endfunction

function IsNotUser takes nothing returns boolean
    return GetFilterPlayer() != Player(0)
endfunction

function test_forces takes nothing returns nothing
    local force team = CreateForce()
    call ForceEnumAllies(team, Player(0), Filter(function IsNotUser))
    call TestAssert(IsPlayerInForce(Player(2), team) and not BlzForceHasPlayer(team, Player(1)) and not IsPlayerInForce(Player(0), team), "allies")
    call TestAssert(IsUnitInForce(Make(2, 'kswd', 0, 0), team) and not IsUnitInForce(Make(1, 'kswd', 2000, 0), team), "units")
    call ForceEnumPlayersCounted(team, null, 2)
    call TestAssert(BlzForceHasPlayer(team, Player(1)) and not IsPlayerInForce(Player(2), team), "the first two")
    call ForceRemovePlayer(team, Player(1))
    call TestAssert(IsPlayerInForce(Player(0), team) and not IsPlayerInForce(Player(1), team), "one removed")
    call ForceClear(team)
    call TestAssert(not IsPlayerInForce(Player(0), team), "cleared")
    call DestroyForce(team)
    call ForceAddPlayer(team, Player(0))
    call TestAssert(not IsPlayerInForce(Player(0), team), "destroyed")
endfunction

function test_cheats_work_for_one_user takes nothing returns nothing
    call Cheat("GreedIsGood 20")
    call TestChat(Player(0), "keysersoze")
    call TestWait(0.1)
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 520, "gold")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER), 20, "lumber")
    call Cheat("itvexesme")
    call TestAssert(IsNoVictoryCheat() and not IsNoDefeatCheat(), "no victory")
    call Cheat("itvexesme")
    call Cheat("strengthandhonor")
    call TestAssert(not IsNoVictoryCheat() and IsNoDefeatCheat(), "switched")
    call Cheat("iseedeadpeople")
    call Cheat("lightsout")
    call TestAssert(not IsFogEnabled() and GetFloatGameState(GAME_STATE_TIME_OF_DAY) == 18, "fog and clock")
    set one = Make(0, 'mage', 0, 0)
    set other = Make(1, 'mage', 300, 0)
    call Cheat("whosyourdaddy")
    call UnitDamageTarget(other, one, 2, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call UnitDamageTarget(one, other, 2, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call TestAssert(GetWidgetLife(one) == 400 and GetWidgetLife(other) == 200, "god")
    call Cheat("thereisnospoon")
    call IssueTargetOrder(one, "thunderbolt", other)
    call TestWait(1)
    call TestAssert(BlzGetUnitAbilityCooldownRemaining(one, 'Nbol') > 0 and GetUnitState(one, UNIT_STATE_MANA) == 200, "a free spell")
    call SetPlayerController(Player(1), MAP_CONTROL_USER)
    call Cheat("greedisgood")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 520, "not with two users")
endfunction

function test_a_map_may_ask_what_the_ai_asks takes nothing returns nothing
    call TestAssert(GetUnitGoldCost('karc') == 140 and GetUnitWoodCost('karc') == 20 and GetUnitBuildTime('karc') == 22, "a unit")
    call TestAssert(GetUpgradeGoldCost('Rstl') == 110 and GetUpgradeWoodCost('Rstl') == 40, "an upgrade")
    set one = Make(1, 'karc', 0, 0)
    call TestAssert(UnitAlive(one) and GetPlayerUnitTypeCount(Player(1), 'karc') == 1, "alive")
    call KillUnit(one)
    call TestAssert(not UnitAlive(one) and GetPlayerUnitTypeCount(Player(1), 'karc') == 0, "dead")
endfunction

function Answer takes nothing returns integer
    return GetPlayerState(Player(2), PLAYER_STATE_RESOURCE_LUMBER)
endfunction

function test_a_computer_knows_its_difficulty_expands_and_buys_a_zeppelin takes nothing returns nothing
    call Make(1, 'khal', -2000, -2000)
    call Make(27, 'wmin', -2000, -2800)
    call Make(27, 'wmin', 2000, 2500)
    call Make(1, 'kwrk', -1500, -1500)
    call Make(27, 'mrkt', 0, 0)
    call Make(1, 'Kcpt', 200, 0)
    call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 500)
    call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_LUMBER, 500)
    call StartCampaignAI(Player(1), "errands.ai")
    call Tell('diff')
    call TestAssertInt(Answer(), 2, "normal counts from one")
    call TestWait(3)
    call Tell('expy')
    call TestAssertReal(Answer(), 2500, 900, "by the free mine")
    call Tell('zepp')
    call TestAssertInt(GetPlayerUnitTypeCount(Player(1), 'nzep'), 1, "bought")
endfunction

function Attacks takes integer command returns nothing
    call Make(1, 'khal', -2000, 0)
    set one = Make(0, 'kfrm', 1000, 0)
    call StartCampaignAI(Player(1), "errands.ai")
    call Make(1, 'kswd', -1500, 0)
    call TestWait(3)
    call Tell(command)
    call TestWait(25)
    call TestAssert(GetWidgetLife(one) < 450, "the farm is attacked")
endfunction

function test_a_computer_sends_a_raider takes nothing returns nothing
    call Attacks('raid')
endfunction

function test_a_computer_sends_its_captain_against_a_player takes nothing returns nothing
    call Attacks('raze')
endfunction

// The Last Ford. The Wardens win by outlasting three waves, and lose if their hall falls.
// Left alone, they hold on easy and normal, and are overrun on hard.
globals
    constant integer WAVES = 3
    constant real WAVE_INTERVAL = 45
    constant real HALL_X = -1536
    constant real CAMP_X = 2200

    player wardens = null
    player raiders = null
    unit hall = null
    group attackers = null
    quest holdTheFord = null
    integer wave = 0
    boolean isOver = false
endglobals

function Say takes string text returns nothing
    call DisplayTextToPlayer(wardens, 0, 0, text)
endfunction

// A line of units, from south to north, centred on the road.
function Muster takes player owner, integer kind, integer count, real x, real facing, group into returns nothing
    local integer i = 0
    loop
        exitwhen i >= count
        call GroupAddUnit(into, CreateUnit(owner, kind, x, (i - (count - 1) / 2.0) * 96, facing))
        set i = i + 1
    endloop
endfunction

function Finish takes boolean isWon returns nothing
    if isOver then
        return
    endif
    set isOver = true
    call QuestSetCompleted(holdTheFord, isWon)
    call QuestSetFailed(holdTheFord, not isWon)
    if isWon then
        call Say("The last raider is down. The ford is held.")
        call RemovePlayer(wardens, PLAYER_GAME_RESULT_VICTORY)
    else
        call Say("The hall has fallen, and the ford with it.")
        call RemovePlayer(wardens, PLAYER_GAME_RESULT_DEFEAT)
    endif
endfunction

function SendWave takes nothing returns nothing
    local integer extra = 0
    set wave = wave + 1
    if wave == WAVES then
        call DestroyTimer(GetExpiredTimer())
    endif
    if GetGameDifficulty() == MAP_DIFFICULTY_EASY then
        set extra = -1
    elseif GetGameDifficulty() == MAP_DIFFICULTY_HARD then
        set extra = 4
    endif
    call Muster(raiders, 'kswd', 1 + wave + extra, CAMP_X, 180, attackers)
    call Muster(raiders, 'karc', wave + extra, CAMP_X + 150, 180, attackers)
    call Muster(raiders, 'kcat', wave / WAVES, CAMP_X + 300, 180, attackers)
    call GroupPointOrder(attackers, "attack", HALL_X, 0)
    call Say("Wave " + I2S(wave) + " of " + I2S(WAVES) + " is crossing the ford.")
endfunction

function RaiderFell takes nothing returns nothing
    call GroupRemoveUnit(attackers, GetDyingUnit())
    if FirstOfGroup(attackers) != null then
        return
    endif
    if wave == WAVES then
        call Finish(true)
    else
        call Say("Wave " + I2S(wave) + " is broken.")
    endif
endfunction

function HallFell takes nothing returns nothing
    call Finish(false)
endfunction

function PlaceWardens takes nothing returns nothing
    set hall = CreateUnit(wardens, 'khal', HALL_X, 0, 270)
    call CreateUnit(wardens, 'kfrm', -2112, -640, 270)
    call CreateUnit(wardens, 'kfrm', -1920, -640, 270)
    call CreateUnit(wardens, 'kbar', -1344, -768, 270)
    call CreateUnit(wardens, 'ktwr', -576, 384, 270)
    call CreateUnit(wardens, 'ktwr', -576, -384, 270)
    call UnitAddItemById(CreateUnit(wardens, 'Kcpt', -420, 0, 0), 'irng')
    call Muster(wardens, 'kswd', 5, -300, 0, null)
    call Muster(wardens, 'karc', 4, -540, 0, null)
    call Muster(wardens, 'kwrk', 3, -1950, 180, null)
endfunction

function PlaceWildlife takes nothing returns nothing
    local player wild = Player(PLAYER_NEUTRAL_AGGRESSIVE)
    call CreateUnit(wild, 'wden', 1900, 1400, 270)
    call CreateUnit(wild, 'wwlf', 1600, 1250, 225)
    call CreateUnit(wild, 'wwlf', 1750, 1120, 250)
    call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'wmin', -2240, 832, 270)
    call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'whar', -700, -1200, 90)
endfunction

function main takes nothing returns nothing
    local trigger raiderDeaths = CreateTrigger()
    local trigger hallDeath = CreateTrigger()
    set wardens = Player(0)
    set raiders = Player(1)
    set attackers = CreateGroup()
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 14)
    call SetPlayerState(wardens, PLAYER_STATE_RESOURCE_GOLD, 500)
    call SetPlayerState(wardens, PLAYER_STATE_RESOURCE_LUMBER, 200)
    call PlaceWardens()
    call PlaceWildlife()

    set holdTheFord = CreateQuest()
    call QuestSetTitle(holdTheFord, "Hold the ford")
    call QuestSetDescription(holdTheFord, "Outlast three waves. The hall must stand.")
    call TriggerRegisterPlayerUnitEvent(raiderDeaths, raiders, EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerAddAction(raiderDeaths, function RaiderFell)
    call TriggerRegisterUnitEvent(hallDeath, hall, EVENT_UNIT_DEATH)
    call TriggerAddAction(hallDeath, function HallFell)
    call TimerStart(CreateTimer(), WAVE_INTERVAL, true, function SendWave)
    call Say("Raiders are massing across the river. Hold the ford.")
endfunction

function config takes nothing returns nothing
    call SetPlayers(2)
    call SetTeams(2)
    call DefineStartLocation(0, HALL_X, 0)
    call DefineStartLocation(1, CAMP_X, 0)
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_COMPUTER)
    call SetPlayerRacePreference(Player(0), RACE_PREF_HUMAN)
    call SetPlayerRacePreference(Player(1), RACE_PREF_HUMAN)
    call SetPlayerStartLocation(Player(0), 0)
    call SetPlayerStartLocation(Player(1), 1)
    call SetPlayerTeam(Player(1), 1)
endfunction

// The rules of a skirmish: a town for each player, computers to run theirs, and defeat with the last building.
// Needs basics.j.
globals
    constant integer START_GOLD = 450
    constant integer START_LUMBER = 160
    constant integer START_WORKERS = 5
    constant real START_HOUR = 8

    timer skirmish_clock = null
    boolean array skirmish_hasMarched
endglobals

// The lobby knows four races, and a random one may be any. Two of them fall to each faction.
function IsBarrowfolk takes player who returns boolean
    return GetPlayerRace(who) == RACE_UNDEAD or GetPlayerRace(who) == RACE_ORC
endfunction

function ByFaction takes player who, integer forWardens, integer forBarrowfolk returns integer
    if IsBarrowfolk(who) then
        return forBarrowfolk
    endif
    return forWardens
endfunction

function SideName takes player who returns string
    if IsBarrowfolk(who) then
        return GetPlayerName(who) + " (Barrowfolk)"
    endif
    return GetPlayerName(who) + " (Wardens)"
endfunction

// One hero at a time, and no boats, which no garrison inland could launch.
function LimitTraining takes player who returns nothing
    call SetPlayerTechMaxAllowed(who, 'Kcpt', 1)
    call SetPlayerTechMaxAllowed(who, 'Gqun', 1)
    call SetPlayerTechMaxAllowed(who, 'kbot', 0)
endfunction

// Where only computers play, the game gives an account of itself. Elsewhere that would be spying.
function skirmish_Tell takes player who, string deed returns nothing
    local integer seconds = R2I(TimerGetElapsed(skirmish_clock))
    local string time = I2S(seconds / 60) + ":" + SubString(I2S(100 + seconds - seconds / 60 * 60), 1, 3)
    if CountUsers() == 0 then
        call Announce(time + "  " + SideName(who) + " " + deed)
    endif
endfunction

function skirmish_Built takes nothing returns nothing
    if IsUnitType(GetTriggerUnit(), UNIT_TYPE_TOWNHALL) then
        call skirmish_Tell(GetTriggerPlayer(), "founds a new town.")
    endif
endfunction

function skirmish_Levelled takes nothing returns nothing
    local integer level = GetHeroLevel(GetTriggerUnit())
    if level / 2 * 2 == level then
        call skirmish_Tell(GetTriggerPlayer(), "has a hero of level " + I2S(level) + ", " + GetHeroProperName(GetTriggerUnit()) + ".")
    endif
endfunction

function skirmish_Died takes nothing returns nothing
    local unit fallen = GetDyingUnit()
    local player owner = GetOwningPlayer(fallen)
    local player victor = GetOwningPlayer(GetKillingUnit())
    if victor == null or GetPlayerId(owner) >= MAX_SLOTS then
        return
    elseif IsUnitType(fallen, UNIT_TYPE_HERO) then
        call skirmish_Tell(owner, "loses " + GetHeroProperName(fallen) + " in battle.")
    elseif IsUnitType(fallen, UNIT_TYPE_TOWNHALL) then
        call skirmish_Tell(owner, "loses a " + GetUnitName(fallen) + ".")
    elseif GetPlayerId(victor) < MAX_SLOTS and not skirmish_hasMarched[GetPlayerId(victor)] then
        set skirmish_hasMarched[GetPlayerId(victor)] = true
        call skirmish_Tell(victor, "fells a first enemy, a " + GetUnitName(fallen) + ".")
    endif
endfunction

function skirmish_IsIn takes player who returns boolean
    return IsPlaying(who) and not HasEnded(who)
endfunction

function skirmish_HasRival takes player who returns boolean
    local integer slot = 0
    loop
        exitwhen slot == MAX_SLOTS
        if skirmish_IsIn(Player(slot)) and Player(slot) != who and not IsPlayerAlly(who, Player(slot)) then
            return true
        endif
        set slot = slot + 1
    endloop
    return false
endfunction

// A team stands or falls together.
function skirmish_TeamHasBuilding takes player who returns boolean
    local integer slot = 0
    loop
        exitwhen slot == MAX_SLOTS
        if (Player(slot) == who or IsPlayerAlly(who, Player(slot))) and GetPlayerStructureCount(Player(slot), true) > 0 then
            return true
        endif
        set slot = slot + 1
    endloop
    return false
endfunction

function skirmish_Judge takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot == MAX_SLOTS
        if skirmish_IsIn(Player(slot)) and not skirmish_TeamHasBuilding(Player(slot)) then
            call Announce(SideName(Player(slot)) + " has no building left, and is defeated.")
            call Lose(Player(slot), "Your last building has fallen.")
        endif
        set slot = slot + 1
    endloop
    loop
        exitwhen slot == 0
        set slot = slot - 1
        if skirmish_IsIn(Player(slot)) and not skirmish_HasRival(Player(slot)) then
            call skirmish_Tell(Player(slot), "wins, having mined " + I2S(GetPlayerState(Player(slot), PLAYER_STATE_GOLD_GATHERED)) + " gold.")
            call Win(Player(slot), "")
        endif
    endloop
endfunction

// The workers start on their way to the mine, and the hero on the other side of the hall.
function skirmish_Settle takes player who returns nothing
    local real x = GetStartLocationX(GetPlayerStartLocation(who))
    local real y = GetStartLocationY(GetPlayerStartLocation(who))
    local unit mine = NearestUnit(Bystanders(), 'wmin', x, y)
    local real toMine = Atan2(GetUnitY(mine) - y, GetUnitX(mine) - x)
    local real angle
    local integer i = 0
    call CreateUnit(who, ByFaction(who, 'khal', 'ghal'), x, y, SOUTH)
    loop
        exitwhen i == START_WORKERS
        set angle = toMine + 0.22 * (i - START_WORKERS / 2)
        call IssueTargetOrder(CreateUnit(who, ByFaction(who, 'kwrk', 'gwrk'), x + 330 * Cos(angle), y + 330 * Sin(angle), SOUTH), "harvest", mine)
        set i = i + 1
    endloop
    call CreateUnit(who, ByFaction(who, 'Kcpt', 'Gqun'), x - 380 * Cos(toMine), y - 380 * Sin(toMine), SOUTH)
    call GiveResources(who, START_GOLD, START_LUMBER)
    call LimitTraining(who)
    if GetPlayerController(who) == MAP_CONTROL_COMPUTER then
        call StartMeleeAI(who, "skirmish.ai")
    endif
endfunction

// Call it last in `main`, once the mines stand. With nobody to fight, the game has no end.
function StartSkirmish takes nothing returns nothing
    local integer slot = 0
    local boolean hasRivals = false
    set skirmish_clock = CreateTimer()
    call TimerStart(skirmish_clock, 1000000, false, null)
    call FogMaskEnable(false)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, START_HOUR)
    loop
        exitwhen slot == MAX_SLOTS
        if IsPlaying(Player(slot)) then
            call skirmish_Settle(Player(slot))
            call skirmish_Tell(Player(slot), "takes the field.")
            set hasRivals = hasRivals or skirmish_HasRival(Player(slot))
        endif
        set slot = slot + 1
    endloop
    if CountUsers() > 0 then
        call Announce("Destroy every enemy building to win.")
    endif
    call OnUnitEvent(EVENT_PLAYER_UNIT_CONSTRUCT_FINISH, function skirmish_Built)
    call OnUnitEvent(EVENT_PLAYER_HERO_LEVEL, function skirmish_Levelled)
    call OnUnitEvent(EVENT_PLAYER_UNIT_DEATH, function skirmish_Died)
    if hasRivals then
        call Every(2, function skirmish_Judge)
    endif
endfunction

// What any map needs: places by tile, making and finding units, messages, triggers and the end of the game.
globals
    constant real TILE = 128
    constant integer MAX_SLOTS = 24
    constant real SOUTH = 270

    // For the functions here that go through a group.
    group basics_found = null
    dialog array basics_ending
    button array basics_firstChoice
    string array basics_nextMap
    boolean array basics_hasLost
endglobals

// Columns and rows are those of terrain.txt, counted from 1 as in a text editor. Whole numbers are a tile's centre.
function TileX takes real column returns real
    local rect bounds = GetWorldBounds()
    local real west = GetRectMinX(bounds)
    call RemoveRect(bounds)
    return west + (column - 0.5) * TILE
endfunction

function TileY takes real row returns real
    local rect bounds = GetWorldBounds()
    local real north = GetRectMaxY(bounds)
    call RemoveRect(bounds)
    return north - (row - 0.5) * TILE
endfunction

function Wilds takes nothing returns player
    return Player(PLAYER_NEUTRAL_AGGRESSIVE)
endfunction

function Bystanders takes nothing returns player
    return Player(PLAYER_NEUTRAL_PASSIVE)
endfunction

function IsAlive takes unit which returns boolean
    return GetUnitTypeId(which) != 0 and not IsUnitType(which, UNIT_TYPE_DEAD)
endfunction

function IsPlaying takes player who returns boolean
    return GetPlayerSlotState(who) == PLAYER_SLOT_STATE_PLAYING
endfunction

function Place takes player owner, integer kind, real column, real row returns unit
    return CreateUnit(owner, kind, TileX(column), TileY(row), SOUTH)
endfunction

// In a ring around the tile. `into` may be null.
function PlaceMany takes player owner, integer kind, integer count, real column, real row, group into returns nothing
    local integer i = 0
    local real angle
    loop
        exitwhen i >= count
        set angle = 0.6 + 6.283 * i / count
        call GroupAddUnit(into, Place(owner, kind, column + 0.9 * Cos(angle), row + 0.9 * Sin(angle)))
        set i = i + 1
    endloop
endfunction

function PlaceMine takes integer gold, real column, real row returns unit
    local unit mine = Place(Bystanders(), 'wmin', column, row)
    call SetResourceAmount(mine, gold)
    return mine
endfunction

function GiveResources takes player who, integer gold, integer lumber returns nothing
    call SetPlayerState(who, PLAYER_STATE_RESOURCE_GOLD, GetPlayerState(who, PLAYER_STATE_RESOURCE_GOLD) + gold)
    call SetPlayerState(who, PLAYER_STATE_RESOURCE_LUMBER, GetPlayerState(who, PLAYER_STATE_RESOURCE_LUMBER) + lumber)
endfunction

// The owner's living unit of that type that is nearest the point, or null.
function NearestUnit takes player owner, integer kind, real x, real y returns unit
    local unit nearest = null
    local unit each
    local real least = 0
    local real squared
    if basics_found == null then
        set basics_found = CreateGroup()
    endif
    call GroupEnumUnitsOfPlayer(basics_found, owner, null)
    loop
        set each = FirstOfGroup(basics_found)
        exitwhen each == null
        call GroupRemoveUnit(basics_found, each)
        set squared = (GetUnitX(each) - x) * (GetUnitX(each) - x) + (GetUnitY(each) - y) * (GetUnitY(each) - y)
        if GetUnitTypeId(each) == kind and IsAlive(each) and (nearest == null or squared < least) then
            set nearest = each
            set least = squared
        endif
    endloop
    return nearest
endfunction

function CountLiving takes group units returns integer
    local integer count = 0
    local integer i = BlzGroupGetSize(units)
    loop
        exitwhen i == 0
        set i = i - 1
        if IsAlive(BlzGroupUnitAt(units, i)) then
            set count = count + 1
        endif
    endloop
    return count
endfunction

function Gold takes string text returns string
    return "|cffffcc00" + text + "|r"
endfunction

// To everybody.
function Announce takes string text returns nothing
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, 12, text)
endfunction

function After takes real seconds, code action returns nothing
    call TimerStart(CreateTimer(), seconds, false, action)
endfunction

function Every takes real seconds, code action returns nothing
    call TimerStart(CreateTimer(), seconds, true, action)
endfunction

function OnDeath takes unit which, code action returns nothing
    local trigger death = CreateTrigger()
    call TriggerRegisterUnitEvent(death, which, EVENT_UNIT_DEATH)
    call TriggerAddAction(death, action)
endfunction

// For the units of every player, the neutral ones too.
function OnUnitEvent takes playerunitevent what, code action returns nothing
    local trigger happening = CreateTrigger()
    local integer slot = 0
    loop
        exitwhen slot > PLAYER_NEUTRAL_PASSIVE
        call TriggerRegisterPlayerUnitEvent(happening, Player(slot), what, null)
        set slot = slot + 1
    endloop
    call TriggerAddAction(happening, action)
endfunction

// For `config`.
function DefineSlot takes integer slot, mapcontrol controller, racepreference faction, real column, real row returns nothing
    call DefineStartLocation(slot, TileX(column), TileY(row))
    call SetPlayerStartLocation(Player(slot), slot)
    call SetPlayerController(Player(slot), controller)
    call SetPlayerRacePreference(Player(slot), faction)
    call SetPlayerTeam(Player(slot), slot)
    call SetPlayers(slot + 1)
    call SetTeams(slot + 1)
endfunction

function basics_Choose takes nothing returns nothing
    local integer slot = GetPlayerId(GetTriggerPlayer())
    local boolean isFirst = GetClickedButton() == basics_firstChoice[slot]
    if GetLocalPlayer() != GetTriggerPlayer() then
        return
    elseif isFirst and basics_hasLost[slot] then
        call RestartGame(false)
    elseif isFirst then
        call ChangeLevel(basics_nextMap[slot], false)
    else
        call EndGame(true)
    endif
endfunction

function basics_End takes player who, playergameresult result, string title, string firstChoice returns nothing
    local integer slot = GetPlayerId(who)
    local trigger click
    if basics_ending[slot] != null then
        return
    endif
    set basics_ending[slot] = DialogCreate()
    set basics_hasLost[slot] = result == PLAYER_GAME_RESULT_DEFEAT
    call RemovePlayer(who, result)
    if GetPlayerController(who) != MAP_CONTROL_USER then
        return
    endif
    call DialogSetMessage(basics_ending[slot], title)
    if firstChoice != "" then
        set basics_firstChoice[slot] = DialogAddButton(basics_ending[slot], firstChoice, 0)
    endif
    call DialogAddButton(basics_ending[slot], "End Game", 0)
    set click = CreateTrigger()
    call TriggerRegisterDialogEvent(click, basics_ending[slot])
    call TriggerAddAction(click, function basics_Choose)
    call DialogDisplay(who, basics_ending[slot], true)
endfunction

function HasEnded takes player who returns boolean
    return basics_ending[GetPlayerId(who)] != null
endfunction

// A player's first result stands. `nextMap` may be "".
function Win takes player who, string nextMap returns nothing
    set basics_nextMap[GetPlayerId(who)] = nextMap
    if nextMap == "" then
        call basics_End(who, PLAYER_GAME_RESULT_VICTORY, "Victory!", "")
    else
        call basics_End(who, PLAYER_GAME_RESULT_VICTORY, "Victory!", "Next Mission")
    endif
endfunction

function CountUsers takes nothing returns integer
    local integer count = 0
    local integer slot = 0
    loop
        exitwhen slot == MAX_SLOTS
        if GetPlayerController(Player(slot)) == MAP_CONTROL_USER and GetPlayerSlotState(Player(slot)) != PLAYER_SLOT_STATE_EMPTY then
            set count = count + 1
        endif
        set slot = slot + 1
    endloop
    return count
endfunction

function Lose takes player who, string why returns nothing
    if CountUsers() == 1 then
        call basics_End(who, PLAYER_GAME_RESULT_DEFEAT, why, "Try Again")
    else
        call basics_End(who, PLAYER_GAME_RESULT_DEFEAT, why, "")
    endif
endfunction

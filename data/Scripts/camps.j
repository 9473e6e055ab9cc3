// Creep camps. They sleep at night, and the last of a camp to fall drops its treasure. Needs basics.j.
globals
    constant integer CAMP_WOLVES = 1
    constant integer CAMP_BRIGANDS = 2
    constant integer CAMP_BEARS = 3
    constant integer CAMP_BRUTES = 4
    constant integer CAMP_GOLEM = 5

    group array camps_members
    integer array camps_treasure
    integer camps_count = 0
endglobals

function camps_Died takes nothing returns nothing
    local unit fallen = GetDyingUnit()
    local integer i = 0
    loop
        exitwhen i == camps_count
        if IsUnitInGroup(fallen, camps_members[i]) and CountLiving(camps_members[i]) == 0 then
            call CreateItem(camps_treasure[i], GetUnitX(fallen), GetUnitY(fallen))
            call GroupClear(camps_members[i])
        endif
        set i = i + 1
    endloop
endfunction

// An empty camp, for the caller to fill.
function NewCamp takes integer treasure returns group
    if camps_count == 0 then
        call OnUnitEvent(EVENT_PLAYER_UNIT_DEATH, function camps_Died)
    endif
    set camps_members[camps_count] = CreateGroup()
    set camps_treasure[camps_count] = treasure
    set camps_count = camps_count + 1
    return camps_members[camps_count - 1]
endfunction

function camps_Either takes integer first, integer second returns integer
    if GetRandomInt(0, 1) == 0 then
        return first
    endif
    return second
endfunction

// So that an army can pass a camp without a fight.
function camps_KeepClose takes nothing returns nothing
    call SetUnitAcquireRange(GetEnumUnit(), 200)
endfunction

function camps_Fill takes integer treasure, integer leader, integer follower, integer followers, real column, real row returns group
    local group camp = NewCamp(treasure)
    call GroupAddUnit(camp, Place(Wilds(), leader, column, row))
    call PlaceMany(Wilds(), follower, followers, column, row, camp)
    call ForGroup(camp, function camps_KeepClose)
    return camp
endfunction

// `kind` is one of the CAMP_ constants, which rise in strength and treasure.
function PlaceCamp takes integer kind, real column, real row returns group
    if kind == CAMP_WOLVES then
        return camps_Fill(camps_Either('ipot', 'igol'), 'wwlf', 'wwlf', 2, column, row)
    elseif kind == CAMP_BRIGANDS then
        return camps_Fill(camps_Either('irng', 'iboo'), 'wsha', 'wban', 2, column, row)
    elseif kind == CAMP_BEARS then
        return camps_Fill(camps_Either('iwhe', 'iles'), 'wber', 'wwlf', 3, column, row)
    elseif kind == CAMP_BRUTES then
        return camps_Fill(camps_Either('iamu', 'iwhe'), 'wogr', 'wbow', 3, column, row)
    endif
    return camps_Fill('icro', 'wgol', 'wber', 2, column, row)
endfunction

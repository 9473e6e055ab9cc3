// run: --map tests/maps/natives
// The texts, icons and places of buttons.

function test_the_tables_answer_at_first takes nothing returns nothing
    call TestAssertString(BlzGetAbilityTooltip('Nbol', 0) + BlzGetAbilityTooltip('Nbol', 7), "FirstSecond", "tips")
    call TestAssertString(BlzGetAbilityExtendedTooltip('Nbol', 1), "Hurts more", "description")
    call TestAssertString(BlzGetAbilityActivatedTooltip('Nbol', 0) + BlzGetAbilityActivatedExtendedTooltip('Nbol', 0), "OffStops", "activated")
    call TestAssertString(BlzGetAbilityResearchTooltip('Nbol', 0) + BlzGetAbilityResearchExtendedTooltip('Nbol', 0), "LearnTeaches", "research")
    call TestAssertString(BlzGetAbilityIcon('Nbol') + BlzGetAbilityActivatedIcon('Nbol'), "bolt.blpunbolt.blp", "icons")
    call TestAssert(BlzGetAbilityPosX('Nbol') == 1 and BlzGetAbilityPosY('Nbol') == 2, "place")
    call TestAssert(BlzGetAbilityActivatedPosX('Nbol') == 3 and BlzGetAbilityActivatedPosY('Nbol') == 1, "activated place")
    call TestAssertString(BlzGetAbilityTooltip('mage', 0) + BlzGetAbilityIcon('gem0'), "Train a magegem.blp", "units and items")
    call TestAssertString(BlzGetAbilityTooltip('none', 0), null, "an unknown id")
endfunction

function test_each_part_is_changed_by_itself takes nothing returns nothing
    call BlzSetAbilityTooltip('Nbol', "a", 1)
    call BlzSetAbilityExtendedTooltip('Nbol', "b", 0)
    call BlzSetAbilityActivatedTooltip('Nbol', "c", 0)
    call BlzSetAbilityActivatedExtendedTooltip('Nbol', "d", 0)
    call BlzSetAbilityResearchTooltip('Nbol', "e", 0)
    call BlzSetAbilityResearchExtendedTooltip('Nbol', "f", 0)
    call BlzSetAbilityIcon('Nbol', "g")
    call BlzSetAbilityActivatedIcon('Nbol', "h")
    call BlzSetAbilityPosX('Nbol', 0)
    call BlzSetAbilityPosY('Nbol', -11)
    call BlzSetAbilityActivatedPosX('Nbol', 2)
    call BlzSetAbilityActivatedPosY('Nbol', 0)
    call TestReload()
    call TestAssertString(BlzGetAbilityTooltip('Nbol', 0) + BlzGetAbilityTooltip('Nbol', 1) + BlzGetAbilityExtendedTooltip('Nbol', 0), "Firstab", "plain")
    call TestAssertString(BlzGetAbilityActivatedTooltip('Nbol', 0) + BlzGetAbilityActivatedExtendedTooltip('Nbol', 0), "cd", "activated")
    call TestAssertString(BlzGetAbilityResearchTooltip('Nbol', 0) + BlzGetAbilityResearchExtendedTooltip('Nbol', 0), "ef", "research")
    call TestAssertString(BlzGetAbilityIcon('Nbol') + BlzGetAbilityActivatedIcon('Nbol'), "gh", "icons")
    call TestAssert(BlzGetAbilityPosX('Nbol') == 0 and BlzGetAbilityPosY('Nbol') == -11, "place")
    call TestAssert(BlzGetAbilityActivatedPosX('Nbol') == 2 and BlzGetAbilityActivatedPosY('Nbol') == 0, "activated place")
endfunction

function Texts takes item it returns string
    return GetItemName(it) + "," + BlzGetItemTooltip(it) + "," + BlzGetItemExtendedTooltip(it) + "," + BlzGetItemDescription(it) + "," + BlzGetItemIconPath(it)
endfunction

function test_an_item_has_its_own_texts_but_shares_its_tip takes nothing returns nothing
    local item gem = CreateItem('gem0', 0, 0)
    call TestAssertString(Texts(gem), "Gem,Buy a gem,It shines,A gem lies here,gem.blp", "the table's")
    call BlzSetItemName(gem, "a")
    call BlzSetItemTooltip(gem, "b")
    call BlzSetItemExtendedTooltip(gem, "c")
    call BlzSetItemDescription(gem, "d")
    call BlzSetItemIconPath(gem, "e")
    call TestWait(2)
    call TestAssertString(Texts(gem), "a,b,c,d,e", "changed")
    call TestAssertString(Texts(CreateItem('gem0', 0, 0)), "Gem,b,It shines,A gem lies here,gem.blp", "another")
endfunction

// Every construct of the language, as a seed for fuzzing.
type thing extends handle
native Unbound takes thing a, real b returns string
globals
    constant integer SIZE = 0x10 + $F - 010 * 'a' / 'abcd'
    real scale = .5 * 2. - 1.25
    string array words
    boolean flag
    code callback = null
endglobals
constant function Twice takes integer n returns integer
    return n + n
endfunction
function Cast takes string text returns integer
    return text
    return 0
endfunction
function Deep takes integer n, real r returns real
    local real array kept
    local string unset
    set kept[n] = r
    if n <= 0 then
        call TriggerSleepAction(1)
        return -r
    elseif n != 2 and not (r > 3 or flag == true) then
        return Deep(n - 1, r / n) + kept[n]
    else
        debug set words[n] = "a\n\"b\\" + I2S(n) + Unbound(null, n)
    endif
    return Twice(n) * Deep(n - 1, scale)
endfunction
function Visit takes nothing returns nothing
    set words[Cast("x" + words[1])] = words[2] + null
    return
endfunction
function main takes nothing returns nothing
    local integer i = 0
    set flag = false
    set callback = function Visit
    loop
        exitwhen i >= 3
        set scale = scale + Deep(i, +i)
        call ForForce(null, callback)
        set i = i + 1
    endloop
endfunction

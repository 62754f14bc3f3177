# Usage: perl spelling.pl HEADER...
# Fails on what differs between compilers, and can be seen without one.
use strict;
use warnings;

my $guarded = qr{/(core/(config|extensions|inlining|integer|type_id)|geometry/exact|noise/instruction_set)\.hpp$};
my $longest_literal = 16_000;
my $faults = 0;

for my $path (@ARGV) {
    open my $file, '<:raw', $path or die "$path: $!\n";
    my $text = do { local $/; <$file> };
    my $refuse = sub {
        my ($at, $cause) = @_;
        printf "%s:%d: %s\n", $path, 1 + (substr($text, 0, $at) =~ tr/\n//), $cause;
        ++$faults;
    };
    $refuse->($-[0], 'MSVC reads this in the local code page; spell it in ASCII, or as \x escapes')
        while $text =~ /[\x80-\xff]+/g;

    # Comments, literals, numbers and names, in turn, so that none is taken for another.
    while ($text =~ m{//.*|/\*(?s:.*?)\*/|(?<raw>R"(?<fence>\w*)\((?s:.*?)\)\k<fence>")|(?<quoted>"(?:\\.|[^"\\])*")
                      |'(?:\\.|[^'\\])*'|\d[\w']*|(?<word>\#\s*pragma\s+\w+|\[\[\w+::|\w+)}gx) {
        my ($at, $raw, $quoted, $word) = ($-[0], $+{raw} // '', $+{quoted} // '', $+{word} // '');
        $refuse->($at, "MSVC refuses a literal this long; split it under $longest_literal bytes")
            if length($raw . $quoted) > $longest_literal;
        $refuse->($at, 'MSVC turns \u into the local code page; spell the bytes as \x escapes')
            if $quoted =~ /(?<!\\)(?:\\\\)*\\[uU]/;
        $refuse->($at, "$word is an extension; put it behind a guard of core/extensions.hpp")
            if $word =~ /^(__|_Pragma|\[\[|#\s*pragma\s+(?!once))/ && $word !~ /^__(FILE|LINE|VA_ARGS)__$/ && $path !~ $guarded;
    }
}
exit($faults > 0);

namespace Shipping;

public static class Label
{
    public static string For(string name, string postcode) =>
        $"{name.Trim()}, {postcode.ToUpperInvariant()}";
}

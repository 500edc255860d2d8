namespace Shipping.Tests;

public class LabelTests
{
    [Fact]
    public void PutsThePostcodeInCapitals()
    {
        Assert.Equal("Ada, N1 9GU", Label.For(" Ada ", "n1 9gu"));
    }
}
